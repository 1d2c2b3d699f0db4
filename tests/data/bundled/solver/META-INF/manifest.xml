<?xml version="1.0" encoding="UTF-8"?>
<manifest:manifest xmlns:manifest="http://openoffice.org/2001/manifest">
  <manifest:file-entry manifest:full-path="settings.xcu" manifest:media-type="application/vnd.sun.star.configuration-data"/>
</manifest:manifest>
