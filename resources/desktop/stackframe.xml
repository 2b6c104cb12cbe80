<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stackframe-recording">
    <comment>Stackframe recording</comment>
    <sub-class-of type="application/json"/>
    <icon name="stackframe"/>
    <glob pattern="*.sfr"/>
  </mime-type>
</mime-info>
