"""Link a workbook to the add-in in the way that Excel itself saves such a link."""

from xl_mastermind.names import ADDIN_FILE, ADDIN_SHEET
from xl_mastermind.system.files import replace_in
from xl_mastermind.system.templates import fill
from xl_mastermind.worksheet import FUNCTIONS

_PART = "externalLinks/externalLink1.xml"
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.externalLink+xml"
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/externalLink"


def link_to_addin(parts: dict[str, bytes]) -> None:
    """The target is relative to XLSTART, so the workbook holds nobody's path."""
    names = "".join(f'<definedName name="{name}"/>' for name in FUNCTIONS)
    link = fill("board/xml/external_link.xml", sheet=ADDIN_SHEET, names=names)
    target = fill("board/xml/external_link_rels.xml", addin=ADDIN_FILE)
    parts[f"xl/{_PART}"] = link.encode()
    parts["xl/externalLinks/_rels/externalLink1.xml.rels"] = target.encode()

    override = f'<Override PartName="/xl/{_PART}" ContentType="{_CONTENT_TYPE}"/>'
    relation = f'<Relationship Id="rId99" Type="{_RELATION}" Target="{_PART}"/>'
    reference = '<externalReferences><externalReference r:id="rId99"/></externalReferences>'
    replace_in(parts, "[Content_Types].xml", "</Types>", f"{override}</Types>")
    replace_in(
        parts, "xl/_rels/workbook.xml.rels", "</Relationships>", f"{relation}</Relationships>"
    )
    replace_in(parts, "xl/workbook.xml", "</sheets>", f"</sheets>{reference}")
    # Updating the link does nothing for an add-in, so Excel need not ask.
    replace_in(parts, "xl/workbook.xml", "<workbookPr ", '<workbookPr updateLinks="never" ')
