<ext uri="{8193D73E-4604-4355-AFF4-8A2333D13BE4}" xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main"><x14:definedNames>$functions</x14:definedNames></ext>
