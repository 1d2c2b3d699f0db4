' The classic way to score in a macro: star out each peg once it has been counted.
Function StarredPseudoHits(ByVal secret As String, ByVal guess As String) As Integer
    Dim place As Integer, other As Integer, found As Integer
    For place = 1 To Len(secret)
        If Mid(secret, place, 1) = Mid(guess, place, 1) Then
            secret = Starred(secret, place)
            guess = Starred(guess, place)
        End If
    Next place
    For place = 1 To Len(secret)
        For other = 1 To Len(guess)
            If Mid(secret, place, 1) <> "*" And Mid(secret, place, 1) = Mid(guess, other, 1) Then
                secret = Starred(secret, place)
                guess = Starred(guess, other)
                found = found + 1
            End If
        Next other
    Next place
    StarredPseudoHits = found
End Function

Function Starred(ByVal code As String, ByVal place As Integer) As String
    Starred = Left(code, place - 1) & "*" & Mid(code, place + 1)
End Function
