Option Explicit

' Starts the xlwings COM server and calls it. This is a class because a formula in any workbook
' can call whatever a standard module declares, even privately.

#If Win64 Then
Private Const DLL_NAME As String = "$dll64"
Private Declare PtrSafe Function XLPyDLLActivateAuto Lib "$dll64" (ByRef result As Variant, ByVal commandLine As String, ByVal mode As Long) As Long
#Else
Private Const DLL_NAME As String = "$dll32"
Private Declare PtrSafe Function XLPyDLLActivateAuto Lib "$dll32" (ByRef result As Variant, ByVal commandLine As String, ByVal mode As Long) As Long
#End If
Private Declare PtrSafe Function LoadLibraryW Lib "kernel32" (ByVal fileName As LongPtr) As LongPtr

Private Const START_SERVER As Long = 1
Private Const STOP_SERVER As Long = -1
Private Const SECONDS_BEFORE_RETRY As Long = 30
Private Const SECONDS_IF_SLOW As Long = 10

Private server As Object
Private starts As Long
Private retryAt As Date

' A fault in one call is that cell's #VALUE!. A server that has died is started again, once.
Public Function Ask(ByVal functionName As String, ByVal values As Variant) As Variant
    Dim reply As Variant
    Dim attempt As Long
    Ask = CVErr(xlErrName)
    For attempt = 1 To 2
        If server Is Nothing Then
            If Not Started() Then Exit Function
        End If
        If Answered(functionName, values, reply) Then
            Ask = reply
            Exit Function
        ElseIf IsAlive() Then
            Ask = CVErr(xlErrValue)
            Exit Function
        End If
        Set server = Nothing
    Next attempt
    retryAt = DateAdd("s", SECONDS_BEFORE_RETRY, Now)
End Function

Private Function Answered(ByVal functionName As String, ByVal values As Variant, ByRef reply As Variant) As Boolean
    On Error GoTo Failed
    reply = server.CallUDF("$module", functionName, values)
    Answered = True
    Exit Function
Failed:
    LogFault functionName & ": " & Err.Description
End Function

Private Function IsAlive() As Boolean
    On Error Resume Next
    IsAlive = server.Bool(True)
End Function

' After a failed start calls fail at once for a while, so that a sheet full of formulas waits
' only once. If it failed slowly, which freezes Excel, they do so until Excel is closed.
Private Function Started() As Boolean
    Dim began As Date
    began = Now
    If began < retryAt Then Exit Function
    On Error GoTo Failed
    Connect
    Started = True
    Exit Function
Failed:
    retryAt = DateAdd("s", SECONDS_BEFORE_RETRY, Now)
    If DateDiff("s", began, Now) >= SECONDS_IF_SLOW Then retryAt = DateAdd("yyyy", 1, Now)
    LogFault "Starting Python: " & Err.Description
End Function

' The DLL gives each command line one class id, which COM may still route to a dead server.
' So each start has its number as a last argument, which Python ignores.
Private Sub Connect()
    Dim dllPath As String, commandLine As String
    Dim stopped As Variant, made As Variant
    With ThisWorkbook.Worksheets("$sheet")
        commandLine = """" & .Range("B1").Value & """ " & .Range("B2").Value & " "
        dllPath = .Range("B3").Value & "\" & DLL_NAME
    End With
    If LoadLibraryW(StrPtr(dllPath)) = 0 Then Err.Raise 1000, , "Cannot load " & dllPath
    XLPyDLLActivateAuto stopped, commandLine & starts, STOP_SERVER
    starts = starts + 1
    If XLPyDLLActivateAuto(made, commandLine & starts, START_SERVER) <> 0 Then Err.Raise 1000, , CStr(made)
    Set server = made
End Sub

' Keeps the latest fault, as UTF-16 in the temporary folder, for xl-mastermind doctor.
Private Sub LogFault(ByVal cause As String)
    Dim files As Object, logFile As Object
    On Error Resume Next
    Set files = CreateObject("Scripting.FileSystemObject")
    Set logFile = files.CreateTextFile(files.GetSpecialFolder(2).Path & "\$log", True, True)
    logFile.WriteLine cause
    logFile.Close
End Sub
