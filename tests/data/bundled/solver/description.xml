<?xml version="1.0" encoding="UTF-8"?>
<description xmlns="http://openoffice.org/extensions/description/2006">
  <identifier value="org.xlmastermind.test.solver"/>
  <version value="1"/>
</description>
