<?xml version="1.0" encoding="UTF-8"?>
<tileset name="set" tilewidth="16" tileheight="16" margin="1" spacing="1" tilecount="4" columns="2">
 <tileoffset x="0" y="2"/>
 <image source="set.png" trans="ff00ff" width="35" height="35"/>
 <tile id="1" type="Wall" probability="0.5">
  <objectgroup>
   <object id="1" x="2" y="2" width="12" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="100"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="ground" type="corner" tile="-1">
   <wangcolor name="sand" color="#ffff00" tile="0" probability="1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
