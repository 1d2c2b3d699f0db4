Option Explicit

' Excel binds a workbook to an add-in by its exact path. So a link to a file of our name in
' another folder is pointed at us. Whatever fails here leaves the workbook as it was.

Private WithEvents watched As Application

Private Sub Workbook_Open()
    Dim book As Object
    On Error Resume Next
    Set watched = Application
    For Each book In Application.Workbooks
        RepairLinks book
    Next book
End Sub

Private Sub watched_WorkbookOpen(ByVal Wb As Workbook)
    RepairLinks Wb
End Sub

Private Sub RepairLinks(ByVal book As Object)
    Dim links As Variant, link As Variant
    On Error GoTo Done
    links = book.LinkSources(xlExcelLinks)
    If Not IsArray(links) Then Exit Sub
    For Each link In links
        If IsUsElsewhere(link) Then PointAtUs book, link
    Next link
Done:
End Sub

Private Function IsUsElsewhere(ByVal link As String) As Boolean
    If StrComp(link, ThisWorkbook.FullName, vbTextCompare) = 0 Then Exit Function
    IsUsElsewhere = LCase$$("\" & Replace(link, "/", "\")) Like "*\$addin"
End Function

' Excel does not edit links while a sheet is protected, and the board's sheets are.
Private Sub PointAtUs(ByVal book As Object, ByVal link As String)
    Dim wasSaved As Boolean, alerts As Boolean
    wasSaved = book.Saved
    alerts = Application.DisplayAlerts
    On Error Resume Next
    Application.DisplayAlerts = False
    ChangeUnprotected book, link, 1
    Application.DisplayAlerts = alerts
    book.Saved = wasSaved
End Sub

' Lifts the protection of each sheet from this one on, unless it has a password, and puts it back.
Private Sub ChangeUnprotected(ByVal book As Object, ByVal link As String, ByVal position As Long)
    Dim sheet As Object
    Dim wasProtected As Boolean, drawings As Boolean, scenarios As Boolean
    If position > book.Worksheets.Count Then
        book.ChangeLink link, ThisWorkbook.FullName, xlLinkTypeExcelLinks
        Exit Sub
    End If
    Set sheet = book.Worksheets(position)
    wasProtected = sheet.ProtectContents
    drawings = sheet.ProtectDrawingObjects
    scenarios = sheet.ProtectScenarios
    On Error Resume Next
    If wasProtected Then sheet.Unprotect ""
    ChangeUnprotected book, link, position + 1
    If wasProtected And Not sheet.ProtectContents Then
        With sheet.Protection
            sheet.Protect "", drawings, True, scenarios, False, .AllowFormattingCells, _
                .AllowFormattingColumns, .AllowFormattingRows, .AllowInsertingColumns, _
                .AllowInsertingRows, .AllowInsertingHyperlinks, .AllowDeletingColumns, _
                .AllowDeletingRows, .AllowSorting, .AllowFiltering, .AllowUsingPivotTables
        End With
    End If
End Sub
