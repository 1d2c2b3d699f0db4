<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<sheetPr codeName="Sheet2"/>
<dimension ref="A1:B3"/>
<sheetData>
<row r="1"><c r="A1" t="inlineStr"><is><t>INTERPRETER_WIN</t></is></c><c r="B1" t="inlineStr"><is><t>$interpreter</t></is></c></row>
<row r="2"><c r="A2" t="inlineStr"><is><t>SERVER_ARGUMENTS</t></is></c><c r="B2" t="inlineStr"><is><t>$arguments</t></is></c></row>
<row r="3"><c r="A3" t="inlineStr"><is><t>DLL_FOLDER</t></is></c><c r="B3" t="inlineStr"><is><t>$dll_folder</t></is></c></row>
</sheetData>
</worksheet>
