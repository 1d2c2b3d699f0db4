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
Private Const SECONDS_TO_REST As Long = 30

Private server As Object
Private starts As Long
Private restUntil As Date

' A server that has died is started again, once. After a fault calls fail at once for a while,
' so that a sheet full of formulas waits for one failed start and not for one each.
Public Function Ask(ByVal functionName As String, ByVal values As Variant) As Variant
    Dim reply As Variant
    Dim wasRunning As Boolean
    Ask = CVErr(xlErrName)
    If Now < restUntil Then Exit Function
    wasRunning = Not server Is Nothing
    If Not Answered(functionName, values, reply) Then
        If wasRunning Then Answered functionName, values, reply
    End If
    If server Is Nothing Then
        restUntil = DateAdd("s", SECONDS_TO_REST, Now)
    Else
        Ask = reply
    End If
End Function

Private Function Answered(ByVal functionName As String, ByVal values As Variant, ByRef reply As Variant) As Boolean
    On Error GoTo Failed
    If server Is Nothing Then Connect
    reply = server.CallUDF("$module", functionName, values)
    Answered = True
    Exit Function
Failed:
    LogFault functionName & ": " & Err.Description
    Set server = Nothing
End Function

' The DLL gives each command line one class id, which COM may still route to a dead server.
' So each start has its number as a last argument, which Python ignores.
Private Sub Connect()
    Dim dllPath As String, commandLine As String
    Dim stopped As Variant, started As Variant
    With ThisWorkbook.Worksheets("$sheet")
        commandLine = """" & .Range("B1").Value & """ " & .Range("B2").Value & " "
        dllPath = .Range("B3").Value & "\" & DLL_NAME
    End With
    If LoadLibraryW(StrPtr(dllPath)) = 0 Then Err.Raise 1000, , "Cannot load " & dllPath
    XLPyDLLActivateAuto stopped, commandLine & starts, STOP_SERVER
    starts = starts + 1
    If XLPyDLLActivateAuto(started, commandLine & starts, START_SERVER) <> 0 Then Err.Raise 1000, , CStr(started)
    Set server = started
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
