Public Function $name($parameters) As Variant
Attribute $name.VB_Description = "$help"
    $name = FromPython("$name", Array($arguments), $scores_a_guess)
End Function
