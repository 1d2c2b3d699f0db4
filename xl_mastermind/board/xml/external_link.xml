<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<externalLink xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<externalBook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" r:id="rId1">
<sheetNames><sheetName val="$sheet"/></sheetNames>
<definedNames>$names</definedNames>
<sheetDataSet><sheetData sheetId="0"/></sheetDataSet>
</externalBook>
</externalLink>
