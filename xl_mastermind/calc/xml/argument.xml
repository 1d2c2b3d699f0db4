<node oor:name="$identifier" oor:op="replace">
  <prop oor:name="DisplayName"><value xml:lang="en-US">$name</value></prop>
  <prop oor:name="Description"><value xml:lang="en-US">$help</value></prop>
</node>
