<?xml version="1.0" encoding="UTF-8"?>
<oor:component-data xmlns:oor="http://openoffice.org/2001/registry" oor:name="CalcAddIns" oor:package="org.openoffice.Office">
  <node oor:name="AddInInfo">
    <node oor:name="$service" oor:op="replace">
      <node oor:name="AddInFunctions">
$functions
      </node>
    </node>
  </node>
</oor:component-data>
