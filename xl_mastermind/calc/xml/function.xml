<node oor:name="$method" oor:op="replace">
  <prop oor:name="DisplayName"><value xml:lang="en-US">$name</value></prop>
  <prop oor:name="Description"><value xml:lang="en-US">$help</value></prop>
  <prop oor:name="Category"><value>Add-In</value></prop>
  <prop oor:name="CompatibilityName"><value xml:lang="en-US">$name</value></prop>
  <node oor:name="Parameters">
$arguments
  </node>
</node>
