Option Explicit
Option Private Module

' Turns ranges into plain values on the way to Python, and names of errors into errors on the
' way back. Everything else about a cell is decided in Python.

Private python As New PythonServer

Public Function FromPython(ByVal functionName As String, ByVal arguments As Variant, ByVal scoresAGuess As Boolean) As Variant
    Dim values As Variant
    Dim i As Long
    values = ValuesOf(arguments)
    For i = 0 To UBound(arguments)
        If IsObject(arguments(i)) Then
            If IsUncalculated(arguments(i), values(i)) Then
                FromPython = CVErr(xlErrNA)
                Exit Function
            End If
        End If
    Next i
    If scoresAGuess Then
        If NothingToScore(values(0), values(1)) Then
            FromPython = ""
            Exit Function
        End If
    End If
    FromPython = WithLongTexts(WithRealErrors(python.Ask(functionName, values)))
End Function

' Excel may call before it has calculated an argument, and then calls again. Until then the
' argument's formulas are Empty. HasFormula is Null for a mix of formulas and constants.
Private Function IsUncalculated(ByVal block As Range, ByVal values As Variant) As Boolean
    Dim r As Long, c As Long
    If Not IsArray(values) Then
        If IsEmpty(values) Then IsUncalculated = block.HasFormula
        Exit Function
    End If
    If Not IsNull(block.HasFormula) Then
        If Not block.HasFormula Then Exit Function
    End If
    For r = 1 To UBound(values, 1)
        For c = 1 To UBound(values, 2)
            If IsEmpty(values(r, c)) Then IsUncalculated = block.Cells(r, c).HasFormula
            If IsUncalculated Then Exit Function
        Next c
    Next r
End Function

Private Function NothingToScore(ByVal secret As Variant, ByVal guess As Variant) As Boolean
    If IsArray(secret) Or IsError(secret) Or IsArray(guess) Or IsError(guess) Then Exit Function
    NothingToScore = (Len(guess) = 0)
End Function

Private Function ValuesOf(ByVal arguments As Variant) As Variant
    Dim values() As Variant
    Dim i As Long, lastRow As Long
    ReDim values(0 To UBound(arguments))
    For i = 0 To UBound(arguments)
        If IsObject(arguments(i)) Then lastRow = LastUsedRow(arguments(i), lastRow)
    Next i
    For i = 0 To UBound(arguments)
        If IsObject(arguments(i)) Then
            values(i) = ValueOf(arguments(i), lastRow)
        Else
            values(i) = arguments(i)
        End If
    Next i
    ValuesOf = values
End Function

Private Function ValueOf(ByVal block As Range, ByVal lastRow As Long) As Variant
    If block.Areas.Count > 1 Or block.Columns.Count > $longest_code Then
        ValueOf = CVErr(xlErrValue)
    ElseIf RunsToTheEnd(block) Then
        ValueOf = WithShownZeros(block.Resize(lastRow - block.Row + 1))
    Else
        ValueOf = WithShownZeros(block)
    End If
End Function

Private Function RunsToTheEnd(ByVal block As Range) As Boolean
    RunsToTheEnd = block.Rows.Count > 1 And block.Row + block.Rows.Count > block.Worksheet.Rows.Count
End Function

' Bisects for the last filled row. End(xlUp) would miss hidden rows, and UsedRange would grow
' with our own spilled result. Two rows stay, because one would be taken for a single code.
Private Function LastUsedRow(ByVal block As Range, ByVal least As Long) As Long
    Dim most As Long, middle As Long
    Dim filled As Double
    If RunsToTheEnd(block) And block.Areas.Count = 1 Then
        filled = Application.WorksheetFunction.CountA(block)
        most = block.Worksheet.Rows.Count
        If least <= block.Row Then least = block.Row + 1
        Do While least < most
            middle = (least + most) \ 2
            If Application.WorksheetFunction.CountA(block.Resize(middle - block.Row + 1)) = filled Then
                most = middle
            Else
                least = middle + 1
            End If
        Loop
    End If
    LastUsedRow = least
End Function

' The block's values, with 123 in the format 0000 as the text 0123. Mixed formats come as Null.
Private Function WithShownZeros(ByVal block As Range) As Variant
    Dim values As Variant, common As Variant
    Dim r As Long, c As Long
    values = block.Value
    common = block.NumberFormat
    If Not IsArray(values) Then
        If VarType(values) = vbDouble Then values = Shown(values, common)
    ElseIf IsNull(common) Or InStr("" & common, "0") > 0 Then
        For r = 1 To UBound(values, 1)
            For c = 1 To UBound(values, 2)
                If VarType(values(r, c)) = vbDouble Then values(r, c) = Shown(values(r, c), block.Cells(r, c).NumberFormat)
            Next c
        Next r
    End If
    WithShownZeros = values
End Function

' A format that pads is two or more zeros, perhaps with spaces or dashes between them.
Private Function Shown(ByVal number As Double, ByVal pattern As String) As Variant
    Dim zeros As String
    zeros = Replace(Replace(Replace(Split(pattern & ";", ";")(0), "\", ""), " ", ""), "-", "")
    Shown = number
    If Len(zeros) < 2 Or Replace(zeros, "0", "") <> "" Then Exit Function
    If number >= 0 And number < 1E+15 And number = Int(number) Then Shown = Format$$(number, zeros)
End Function

' A reply is one value or one column.
Private Function WithRealErrors(ByVal reply As Variant) As Variant
    Dim i As Long, first As Long
    If IsArray(reply) Then
        first = LBound(reply, 2)
        For i = LBound(reply, 1) To UBound(reply, 1)
            reply(i, first) = RealError(reply(i, first))
        Next i
        WithRealErrors = reply
    Else
        WithRealErrors = RealError(reply)
    End If
End Function

' Excel may refuse a Variant array that holds a text of over 255 characters, but takes a String
' array. That cannot hold numbers or errors, so a column with those stays as it is.
Private Function WithLongTexts(ByVal reply As Variant) As Variant
    Dim texts() As String
    Dim i As Long, isLong As Boolean
    WithLongTexts = reply
    If Not IsArray(reply) Then Exit Function
    ReDim texts(LBound(reply, 1) To UBound(reply, 1), 0 To 0)
    For i = LBound(reply, 1) To UBound(reply, 1)
        If VarType(reply(i, LBound(reply, 2))) <> vbString Then Exit Function
        texts(i, 0) = reply(i, LBound(reply, 2))
        If Len(texts(i, 0)) > 255 Then isLong = True
    Next i
    If isLong Then WithLongTexts = texts
End Function

Private Function RealError(ByVal answer As Variant) As Variant
    RealError = answer
    If VarType(answer) <> vbString Then Exit Function
    Select Case answer
$error_cases
    End Select
End Function
