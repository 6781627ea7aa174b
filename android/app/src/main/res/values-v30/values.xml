<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- Before API 30 Slint's safe area leaves cutouts out, so there the system avoids them. -->
    <style name="Game" parent="BaseGame">
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    </style>
</resources>
