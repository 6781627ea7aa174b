//! Calls into `MainActivity.java`. The game can do without any of them, so one that fails is
//! only logged.

use std::time::Duration;

use jni::objects::{JObject, JValue};
use jni::refs::Global;
use jni::signature::MethodSignature;
use jni::strings::JNIStr;
use jni::{JavaVM, jni_sig, jni_str};
use slint::android::AndroidApp;

pub fn vibrate(android: &AndroidApp, duration: Duration) {
    let millis = JValue::Long(duration.as_millis() as i64);
    call(android, jni_str!("vibrate"), &jni_sig!("(J)V"), millis);
}

pub fn catch_fingers(android: &AndroidApp, is_wanted: bool) {
    call(android, jni_str!("catchFingers"), &jni_sig!("(Z)V"), JValue::Bool(is_wanted));
}

fn call(android: &AndroidApp, method: &JNIStr, signature: &MethodSignature, argument: JValue) {
    // SAFETY: android-activity keeps both pointers valid for as long as `android` lives.
    let machine = unsafe { JavaVM::from_raw(android.vm_as_ptr().cast()) };
    let result = machine.attach_current_thread(|env| {
        let pointer = android.activity_as_ptr().cast();
        // SAFETY: as above; it is a global reference, and the cast does not take it over.
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&pointer)? };
        env.call_method(&*activity, method, signature, &[argument]).map(drop)
    });
    if let Err(error) = result {
        eprintln!("MainActivity.{method} failed: {error}");
    }
}
