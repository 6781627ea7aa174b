<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <uses-permission android:name="android.permission.VIBRATE" />
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

    <!--
        Leave enableOnBackInvokedCallback unset. Slint answers that callback only from API 34, so
        on API 33 it would make Back close the app. API 36 turns it on by itself.
        With no backup rules, Android's backup takes the whole folder that the save is in.
    -->
    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:icon="@mipmap/ic_launcher"
        android:label="@string/app_name"
        android:theme="@style/Game">
        <activity
            android:name=".MainActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="fullUser"
            android:windowSoftInputMode="stateAlwaysHidden|adjustResize">
            <layout android:minHeight="340dp" android:minWidth="340dp" />
            <meta-data android:name="android.app.lib_name" android:value="tinsel_traffic_android" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
