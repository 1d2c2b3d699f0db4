Option Explicit
Option Private Module

' Turns ranges into plain values on the way to Python, and names of errors into errors on the
' way back. Everything else about a cell is decided in Python.

Private python As New PythonServer

Public Function FromPython(ByVal functionName As String, ByVal arguments As Variant, ByVal scoresAGuess As Boolean) As Variant
    Dim values As Variant
    values = ValuesOf(arguments)
    If scoresAGuess Then
        If NothingToScore(values(0), values(1)) Then
            FromPython = ""
            Exit Function
        End If
    End If
    FromPython = WithRealErrors(python.Ask(functionName, values))
End Function

Private Function NothingToScore(ByVal secret As Variant, ByVal guess As Variant) As Boolean
    If IsArray(secret) Or IsError(secret) Or IsArray(guess) Or IsError(guess) Then Exit Function
    NothingToScore = (Len(guess) = 0)
End Function

Private Function ValuesOf(ByVal arguments As Variant) As Variant
    Dim values() As Variant
    Dim i As Long, height As Long
    ReDim values(0 To UBound(arguments))
    height = 2 ' one row would be taken for a lone code
    For i = 0 To UBound(arguments)
        If IsObject(arguments(i)) Then height = UsedHeight(arguments(i), height)
    Next i
    For i = 0 To UBound(arguments)
        If IsObject(arguments(i)) Then
            values(i) = ValueOf(arguments(i), height)
        Else
            values(i) = arguments(i)
        End If
    Next i
    ValuesOf = values
End Function

Private Function ValueOf(ByVal block As Range, ByVal height As Long) As Variant
    If block.Areas.Count > 1 Or block.Columns.Count > $max_pegs Then
        ValueOf = CVErr(xlErrValue)
    ElseIf IsWholeColumn(block) Then
        ValueOf = block.Resize(height).Value
    Else
        ValueOf = block.Value
    End If
End Function

Private Function IsWholeColumn(ByVal block As Range) As Boolean
    IsWholeColumn = (block.Rows.Count = block.Worksheet.Rows.Count)
End Function

' Bisects for the last filled row. End(xlUp) would miss hidden rows, and UsedRange would grow
' with our own spilled result.
Private Function UsedHeight(ByVal block As Range, ByVal least As Long) As Long
    Dim most As Long, middle As Long
    Dim filled As Double
    If IsWholeColumn(block) And block.Areas.Count = 1 Then
        filled = Application.WorksheetFunction.CountA(block)
        most = block.Rows.Count
        Do While least < most
            middle = (least + most) \ 2
            If Application.WorksheetFunction.CountA(block.Resize(middle)) = filled Then
                most = middle
            Else
                least = middle + 1
            End If
        Loop
    End If
    UsedHeight = least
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

Private Function RealError(ByVal answer As Variant) As Variant
    RealError = answer
    If VarType(answer) <> vbString Then Exit Function
    Select Case answer
$error_cases
    End Select
End Function
