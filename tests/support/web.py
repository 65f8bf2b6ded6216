import contextlib
import functools
import http.server
import threading


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 128


@contextlib.contextmanager
def serving(folder):
    with Server(("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


class Visit:
    def __init__(self, context, address):
        self.troubles = []
        self.page = context.new_page()
        self.page.set_default_timeout(15_000)
        context.route(lambda url: not url.startswith(("http://127.0.0.1:", "file:")), self._refuse)
        self.page.on("pageerror", lambda error: self.troubles.append(str(error)))
        self.page.on("dialog", lambda dialog: (self.troubles.append("a dialog opened"), dialog.dismiss()))
        self.page.on("response", lambda r: self.troubles.append(f"{r.status} {r.url}") if r.status >= 400 else None)
        self.page.goto(address)

    def _refuse(self, route):
        self.troubles.append(f"asked for {route.request.url}")
        route.abort()


def ask(page, text):
    """The verdict, and the ids in order."""
    page.fill("#errbook-query", "")
    page.wait_for_selector("[data-errbook-verdict]", state="detached")
    page.fill("#errbook-query", text)
    return shown_answer(page)


def shown_answer(page):
    verdict = page.wait_for_selector("[data-errbook-verdict]").get_attribute("data-errbook-verdict")
    hits = page.locator("[data-errbook-verdict] [data-errbook-id]").all()
    return verdict, [hit.get_attribute("data-errbook-id") for hit in hits]
