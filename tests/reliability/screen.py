"""An X server's pixels, pointer and keys."""

import contextlib
import mmap
import struct
from ctypes import CDLL, CFUNCTYPE, byref, c_int, c_ulong, c_void_p

from home import x_server


@contextlib.contextmanager
def open_screen(folder):
    with (x_server("-nocursor", "-fbdir", str(folder)) as name,
          open(folder / "Xvfb_screen0", "rb") as file):
        yield Screen(name, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


class Screen:
    def __init__(self, name, picture):
        self.name, self.picture = name, picture
        head = struct.unpack(">25I", picture[:100])  # An XWD file's.
        self.start, self.row_size = head[0] + 12 * head[19], head[12]
        self.width, self.height = head[4:6]
        self.xlib, self.xtest = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
        self.xlib.XInitThreads()
        # A window may be killed at any moment, and Xlib would exit over that.
        self.shrug = CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda display, error: 0)
        self.xlib.XSetErrorHandler(self.shrug)
        self.xlib.XOpenDisplay.restype = c_void_p
        self.display = c_void_p(self.xlib.XOpenDisplay(name.encode()))

    def colour(self, x, y):
        at = self.start + round(y) * self.row_size + 4 * round(x)
        blue, green, red = self.picture[at:at + 3]
        return red, green, blue

    def sync(self):
        self.xlib.XSync(self.display, 0)

    def point_at(self, x, y):
        self.xtest.XTestFakeMotionEvent(self.display, 0, round(x), round(y), c_ulong())
        self.sync()

    def window_under_pointer(self):
        window = c_ulong()
        root = c_ulong(self.xlib.XDefaultRootWindow(self.display))
        self.xlib.XQueryPointer(self.display, root, byref(c_ulong()), byref(window),
                                *(byref(c_int()) for _ in range(5)))
        return window.value

    def focus(self):
        """Gives the keys to the window under the pointer, as a window manager would."""
        self.xlib.XSetInputFocus(self.display, c_ulong(self.window_under_pointer()), 1, c_ulong())
        self.sync()

    def click(self, x, y):
        self.point_at(x, y)
        for down in (1, 0):
            self.xtest.XTestFakeButtonEvent(self.display, 1, down, c_ulong())
        self.sync()

    def press(self, *keys):
        """Together."""
        codes = [self.xlib.XKeysymToKeycode(self.display,
                                            c_ulong(self.xlib.XStringToKeysym(key.encode()))) & 255
                 for key in keys]
        for down, order in ((1, codes), (0, codes[::-1])):
            for code in order:
                self.xtest.XTestFakeKeyEvent(self.display, code, down, c_ulong())
        self.sync()
