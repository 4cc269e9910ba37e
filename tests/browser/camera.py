"""Scanning the QR code on a terminal's screen."""

import html
import re
import subprocess
import urllib.parse

GROUND, INK = "#1e1e1e", "#d0d0d0"


def palette(number):
    """A colour of xterm's 256, as far as black, white and the greys between go."""
    if number >= 232:
        return "#" + f"{8 + 10 * (number - 232):02x}" * 3
    return {0: "#000", 7: "#e5e5e5", 15: "#fff", 16: "#000", 231: "#fff"}.get(number, "#888")


def restyle(style, codes):
    for code in re.findall(r"[34]8;5;\d+|\d+", codes or "0"):
        name = "color" if code[0] == "3" else "background"
        if code == "0":
            style.clear()
        elif code in ("39", "49"):
            style.pop(name, None)
        elif re.fullmatch(r"[34]([0-7]|8;5;\d+)", code):
            style[name] = palette(int(code[5:] or code[1]))


def as_html(screen):
    """The screen, with its escape codes, as a terminal would draw it in a font."""
    style, cells = {}, []
    for codes, character in re.findall(r"\x1b\[([\d;]*)m|(.)", screen, re.DOTALL):
        if not character:
            restyle(style, codes)
        elif character == "\n":
            cells.append("<br>")
        else:
            css = ";".join(f"{name}:{colour}" for name, colour in style.items())
            cells.append(f'<span style="{css}">{html.escape(character)}</span>')
    return (
        f"<style>body {{ background: {GROUND}; color: {INK}; font: 15px/18px monospace }}"
        "span { display: inline-block; width: 9px; white-space: pre; vertical-align: top }</style>"
        + "".join(cells)
    )


def scan(terminal, phone):
    """Returns the links in a screenshot of the terminal, which the phone's browser draws."""
    picture = terminal.folder / "screen.png"
    phone.resize(1200, 800)
    page = '<meta name="viewport" content="width=1200">' + as_html(terminal.coloured_text())
    phone.driver.get("data:text/html;charset=utf-8," + urllib.parse.quote(page))
    phone.driver.save_screenshot(str(picture))
    phone.reset()
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture]
    return subprocess.check_output(command, encoding="utf-8").split()
