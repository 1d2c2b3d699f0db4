<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<sheetPr codeName="Sheet1"/>
<dimension ref="A1:B3"/>
<sheetData>
<row r="1"><c r="A1" t="str"><v>INTERPRETER_WIN</v></c><c r="B1" t="str"><v>$interpreter</v></c></row>
<row r="2"><c r="A2" t="str"><v>SERVER_ARGUMENTS</v></c><c r="B2" t="str"><v>$arguments</v></c></row>
<row r="3"><c r="A3" t="str"><v>DLL_FOLDER</v></c><c r="B3" t="str"><v>$dll_folder</v></c></row>
</sheetData>
</worksheet>
