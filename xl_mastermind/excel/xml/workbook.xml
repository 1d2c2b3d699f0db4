<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<fileVersion appName="xl" lastEdited="7" lowestEdited="7" rupBuild="30228"/>
<workbookPr codeName="ThisWorkbook"/>
<bookViews><workbookView xWindow="0" yWindow="0" windowWidth="16000" windowHeight="9000"/></bookViews>
<sheets><sheet name="$sheet" sheetId="1" r:id="rId1"/></sheets>
<calcPr calcId="191029"/>
<extLst><ext uri="{8193D73E-4604-4355-AFF4-8A2333D13BE4}" xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main"><x14:definedNames>$functions</x14:definedNames></ext></extLst>
</workbook>
