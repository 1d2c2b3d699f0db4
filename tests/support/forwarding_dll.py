"""A 64-bit Windows DLL with no code, whose one export is another DLL's function."""

from struct import pack

PAGE = 0x1000  # the headers fill the first, and the exports the second


def forwarding_dll(name, target):
    """The target is such as "advapi32.SystemFunction036"."""
    tables, texts = PAGE + 40, PAGE + 50
    exports = pack("<12xIIIIIII", texts, 1, 1, 1, tables, tables + 4, tables + 8)
    exports += pack("<IIH", texts + len(name) + 1, texts, 0) + f"{name}\0{target}\0".encode()
    start = b"MZ" + pack("<58xI", 64) + b"PE\0\0" + pack("<HH12xHH", 0x8664, 1, 240, 0x2022)
    image = pack("<H22xQII8xH6xII4xH", 0x20B, 0x1_8000_0000, PAGE, PAGE, 6, 2 * PAGE, PAGE, 3)
    directories = pack("<38xIII120x", 16, PAGE, len(exports))
    section = pack("<8sIIII12xI", b".edata", PAGE, PAGE, PAGE, PAGE, 0x4000_0040)
    return (start + image + directories + section).ljust(PAGE, b"\0") + exports.ljust(PAGE, b"\0")
