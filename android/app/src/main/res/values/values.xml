<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Tinsel &amp; Traffic</string>
    <color name="night">#0d1440</color>

    <!-- The game draws behind the system bars, and keeps its controls clear of them. -->
    <style name="BaseGame" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/night</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
    </style>
    <style name="Game" parent="BaseGame" />
</resources>
