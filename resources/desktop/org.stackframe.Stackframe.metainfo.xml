<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.stackframe.Stackframe</id>
  <name>Stackframe</name>
  <summary>A falling-block game that remembers every frame</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Stackframe plays exactly as the NES cartridge does, with casual and modern rules beside that.
      Any moment of any game can be stepped through, inspected, edited, played on from, and judged
      by a coach.
    </p>
  </description>
  <launchable type="desktop-id">stackframe.desktop</launchable>
  <provides>
    <binary>stackframe</binary>
    <binary>stackframe-cli</binary>
    <mediatype>application/x-stackframe-recording</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
