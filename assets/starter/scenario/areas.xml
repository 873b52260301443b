 <objectgroup color="#3fa7d6" id="14" name="Areas エリア">
  <object id="4" name="gate" x="72" y="432" width="144" height="144"/>
  <object id="5" name="well" x="1008" y="216" width="144" height="144"/>
  <object id="6" name="north" x="648" y="0" width="216" height="144"/>
 </objectgroup>
