<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="salt-stamps" tilewidth="120" tileheight="120" tilecount="168" columns="12" backgroundcolor="#e9e5d8">
 <tileoffset x="-24" y="20" />
 <image source="salt-stamps.png" width="1440" height="1680" />
 <tile id="0" type="rock" />
 <tile id="1" type="rock" />
 <tile id="2" type="rock" />
 <tile id="3" type="rock" />
 <tile id="4" type="rock" />
 <tile id="5" type="rock" />
 <tile id="6" type="rock" />
 <tile id="7" type="rock" />
 <tile id="8" type="rock" />
 <tile id="9" type="rock" />
 <tile id="10" type="rock" />
 <tile id="11" type="rock" />
 <tile id="12" type="rock" />
 <tile id="13" type="rock" />
 <tile id="14" type="rock" />
 <tile id="15" type="rock" />
 <tile id="16" type="rock" />
 <tile id="17" type="rock" />
 <tile id="18" type="rock" />
 <tile id="19" type="rock" />
 <tile id="20" type="rock" />
 <tile id="21" type="rock" />
 <tile id="22" type="rock" />
 <tile id="23" type="rock" />
 <tile id="24" type="rock" />
 <tile id="25" type="rock" />
 <tile id="26" type="rock" />
 <tile id="27" type="rock" />
 <tile id="28" type="rock" />
 <tile id="29" type="rock" />
 <tile id="30" type="rock" />
 <tile id="31" type="rock" />
 <tile id="32" type="rock" />
 <tile id="33" type="rock" />
 <tile id="34" type="rock" />
 <tile id="35" type="rock" />
 <tile id="36" type="rock" />
 <tile id="37" type="rock" />
 <tile id="38" type="rock" />
 <tile id="39" type="rock" />
 <tile id="40" type="rock" />
 <tile id="41" type="rock" />
 <tile id="42" type="dune" />
 <tile id="43" type="dune" />
 <tile id="44" type="dune" />
 <tile id="45" type="dune" />
 <tile id="46" type="dune" />
 <tile id="47" type="dune" />
 <tile id="48" type="rock" />
 <tile id="49" type="rock" />
 <tile id="50" type="rock" />
 <tile id="51" type="rock" />
 <tile id="52" type="rock" />
 <tile id="53" type="rock" />
 <tile id="54" type="rock" />
 <tile id="55" type="rock" />
 <tile id="56" type="dune" />
 <tile id="57" type="dune" />
 <tile id="58" type="dune" />
 <tile id="59" type="dune" />
 <tile id="60" type="rock" />
 <tile id="61" type="rock" />
 <tile id="62" type="rock" />
 <tile id="63" type="rock" />
 <tile id="64" type="rock" />
 <tile id="65" type="rock" />
 <tile id="66" type="rock" />
 <tile id="67" type="rock" />
 <tile id="68" type="dune" />
 <tile id="69" type="dune" />
 <tile id="70" type="dune" />
 <tile id="71" type="dune" />
 <tile id="72" type="oasis" />
 <tile id="73" type="oasis" />
 <tile id="74" type="oasis" />
 <tile id="75" type="oasis" />
 <tile id="77" type="dune" />
 <tile id="78" type="dune" />
 <tile id="79" type="dune" />
 <tile id="80" type="dune" />
 <tile id="81" type="dune" />
 <tile id="82" type="dune" />
 <tile id="83" type="dune" />
 <tile id="84" type="ruins" />
 <tile id="85" type="ruins" />
 <tile id="86" type="ruins" />
 <tile id="87" type="ruins" />
 <tile id="88" type="ruins" />
 <tile id="89" type="ruins" />
 <tile id="90" type="ruins" />
 <tile id="91" type="ruins" />
 <tile id="92" type="ruins" />
 <tile id="93" type="quicksand" />
 <tile id="94" type="quicksand" />
 <tile id="95" type="quicksand" />
 <tile id="96" type="ruins" />
 <tile id="97" type="ruins" />
 <tile id="98" type="ruins" />
 <tile id="99" type="ruins" />
 <tile id="100" type="ruins" />
 <tile id="101" type="ruins" />
 <tile id="102" type="ruins" />
 <tile id="103" type="ruins" />
 <tile id="104" type="barricade" />
 <tile id="105" type="wire" />
 <tile id="106" type="quicksand" />
 <tile id="107" type="quicksand" />
 <tile id="108" type="ruins" />
 <tile id="109" type="ruins" />
 <tile id="110" type="ruins" />
 <tile id="111" type="ruins" />
 <tile id="120" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="121" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="122" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="123" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="124" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="125" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="126" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="127" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="128" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="129" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="130" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="131" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="132" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="133" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="134" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="135" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="136" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="137" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="138" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="139" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="140" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="141" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="142" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="143" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="144" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="145" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="146" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="147" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="148" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="149" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="150" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="156" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
 <tile id="157" type="hulk">
  <properties>
   <property name="terrain" value="hulk" />
  </properties>
 </tile>
</tileset>
