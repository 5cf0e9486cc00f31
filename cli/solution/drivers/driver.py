"""driver.py FILE [CLASS...] FUNCTION reads T and T numbers, and prints what FUNCTION returns for each.

With --print at the end, it shows what FUNCTION prints instead. With FILE alone, it only checks the syntax.
"""
import array
import os
import sys
import threading
import traceback
import types

# As at LeetCode. `builtins` comes late, so that `pow` is not the one of `math`.
MODULES = "string re collections heapq bisect copy math random itertools functools operator sys builtins typing"
SHOWING = sys.argv[-1] == "--print"


def load(code):
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = code.co_filename
    for form in ("from {} import *", "import {}"):
        for name in MODULES.split():
            exec(form.format(name), vars(module))
    module.array = type("array", (array.array,), {"array": array.array})  # The class, or the module.
    try:
        exec(code, vars(module))
    except SystemExit:
        pass  # As after unittest.main(). The functions are defined by then.
    return module


def answer(code, names):
    cases = sys.stdin.read().split()[1:]
    answers, sys.stdout = sys.stdout, open(os.devnull, "w")
    # For a file that goes on to read T and N itself.
    reading, writing = os.pipe()
    os.write(writing, b"1\n1\n")
    os.close(writing)
    os.dup2(reading, 0)
    sys.stdin = open(0, closefd=False)
    if (3, 12) <= sys.version_info < (3, 14):
        # These limit the depth of calls through C, as in @cache, apart from setrecursionlimit.
        from ctypes import pythonapi
        for _ in range(sys.getrecursionlimit()):
            pythonapi.Py_LeaveRecursiveCall()
    module = load(code)
    if SHOWING:
        answers, sys.stdout = sys.stdout, answers
        sys.stdout.reconfigure(write_through=True, line_buffering=True)
    for n in cases:
        if SHOWING:
            print("[[call]]")
        owner = module
        for name in names[:-1]:
            owner = getattr(owner, name)()
        value = getattr(owner, names[-1])(int(n))
        answers.write("[[{}{}]]\n".format('"' if isinstance(value, str) else "=", value))
        if len(cases) <= 10000:
            answers.flush()
    answers.flush()


def main(file, *names):
    try:
        with open(file, "rb") as source:
            code = compile(source.read(), file, "exec")
        if names:
            answer(code, names)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames, limit=-8)
        sys.__stdout__.flush()
        sys.stderr.flush()
        os._exit(1)


sys.setrecursionlimit(400000)
threading.stack_size(255 << 20)  # Windows takes no more.
thread = threading.Thread(target=main, args=sys.argv[1:-1] if SHOWING else sys.argv[1:])
thread.start()
thread.join()
