"""Texts with invented private values, and what must become of them. The browser is held to them too."""

# (text, redacted)
REDACTED = [
    ('File "/home/lwen/fit.py", line 3', 'File "/home/USER/fit.py", line 3'),
    ("/Users/ana.silva/Library/x.py", "/Users/USER/Library/x.py"),
    (r"C:\Users\Mei Ling Tan\proj\a.py", r"C:\Users\USER\proj\a.py"),
    (r"C:\Users\王小明\Desktop\a.py", r"C:\Users\USER\Desktop\a.py"),
    (r"'c:\\users\\jokoro\\a.npy'", r"'c:\\users\\USER\\a.npy'"),
    ("C：／Users／jokoro／a.py", "C：／Users／USER／a.py"),
    ("/home/jokoro/a.py reads /mnt/disk/jokoro/set", "/home/USER/a.py reads /mnt/disk/USER/set"),
    ("\x1b[01;32mjokoro\x1b[0m /home/jokoro/", "\x1b[01;32mUSER\x1b[0m /home/USER/"),
    ("/data/z00123456/run.py", "/data/USER/run.py"),
    ("(base) lwen@gpu-box-3:~/p$ python a.py", "(base) USER@HOST:~/p$ python a.py"),
    ("[lwen@login02 work]$ ls", "[USER@HOST work]$ ls"),
    ("node-a7:311:402 [0] NCCL WARN slow", "HOST:311:402 [0] NCCL WARN slow"),
    ("  host      : trainer7.lab.example.edu", "  host      : HOST"),
    ("write to l.wen+gpu@example.com.", "write to EMAIL."),
    ("connect to 10.20.3.41:29500 failed", "connect to IP_ADDRESS:29500 failed"),
    ("peer [fd00:12ab::7]:80", "peer [IP_ADDRESS]:80"),
    ("https://lwen:s3cr3tpw@pypi.corp.example/simple", "https://USER:SECRET@HOST/simple"),
    ("https://huggingface.co/a?token=abc123def&x=1", "https://huggingface.co/a?token=SECRET&x=1"),
    ("Authorization: Bearer abcd1234efgh", "Authorization: Bearer SECRET"),
    ("using hf_" + "aB3" * 10, "using SECRET"),
    ("login(password='tr0ub4dor')", "login(password='SECRET')"),
]

SPARED = [
    "torch 2.1.0+cu118, nvidia-cudnn-cu12==8.9.2.26, driver version 31.0.15.3623",
    "libcudnn.so.8.9.2.26: cannot open shared object file",
    "opencv-python 4.8.1.78",
    "RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x3 and 4x3)",
    "scores = q@k.T; y = x@self.net",
    "x[1::2] = y[20::3]",
    "see https://pytorch.org/docs/stable/notes/cuda.html",
    "/root/a.py /home/ma-user/b.py /home/aistudio/c.py",
    "tcp://127.0.0.1:23456 tcp://localhost:1 0.0.0.0:80",
    "/job:localhost/replica:0/task:0/device:CPU:0",
    "/data/USER/runs?token=SECRET failed-3 times on HOST gpu-0",
    "pad_token='[PAD]', password=args.password",
]
