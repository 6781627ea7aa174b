// scripts/build-android fills build/rust with the libraries and licences, then runs this.

plugins {
    id("com.android.application") version "8.10.1"
}

fun setting(name: String): String? = System.getenv(name)?.ifEmpty { null }

fun signingSetting(name: String): String = setting(name) ?: error("ANDROID_KEYSTORE is set, so $name must be too")

val gameVersion = providers.gradleProperty("gameVersion").get()

android {
    namespace = "games.tinseltraffic"
    compileSdk = 36

    defaultConfig {
        applicationId = "games.tinseltraffic"
        minSdk = 26
        targetSdk = 36
        versionName = gameVersion
        versionCode = providers.gradleProperty("versionCode").get().toInt()
    }

    buildTypes.getByName("release") {
        val keystore = setting("ANDROID_KEYSTORE")
        signingConfig = if (keystore == null) {
            signingConfigs.getByName("debug")
        } else {
            signingConfigs.create("release") {
                storeFile = file(keystore)
                storePassword = signingSetting("ANDROID_KEYSTORE_PASSWORD")
                keyAlias = signingSetting("ANDROID_KEY_ALIAS")
                keyPassword = signingSetting("ANDROID_KEY_PASSWORD")
            }
        }
    }

    sourceSets.getByName("main") {
        jniLibs.srcDir("build/rust/libraries")
        assets.srcDir("build/rust/assets")
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }
}
