<x14:definedName name="$name"><x14:argumentDescriptions count="$count">$descriptions</x14:argumentDescriptions></x14:definedName>
