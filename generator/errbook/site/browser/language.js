// The language switch keeps the reader's place: an anchor such as #fix, or a query.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a.eb-language") : null;
  if (link instanceof HTMLAnchorElement) link.hash = location.hash;
});
