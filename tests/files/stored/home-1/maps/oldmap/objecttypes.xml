<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiled 1.8 lists object roles from this file; later versions use the project's classes. -->
<objecttypes>
 <objecttype name="challenger_zone" color="#1f6aa8"/>
 <objecttype name="defender_zone" color="#c8401a"/>
 <objecttype name="objective" color="#ffc838">
  <property name="points" type="int" default="3"/>
 </objecttype>
 <objecttype name="obstacle_area" color="#1c7560"/>
</objecttypes>
