//! Calls into `MainActivity.java`. Where the game can do without one, a failure is only logged.

use std::time::Duration;

use jni::errors::Result;
use jni::objects::{JObject, JValue};
use jni::refs::Global;
use jni::{Env, JavaVM, jni_sig, jni_str};
use slint::android::AndroidApp;
use tinsel_traffic::platform::Needs;

pub fn seed(android: &AndroidApp) -> Option<u64> {
    let ask = with_activity(android, |env, activity| {
        env.call_method(activity, jni_str!("seed"), jni_sig!("()J"), &[])?.j()
    });
    log_failure(ask.map(|seed| seed.try_into().ok()))
}

pub fn vibrate(android: &AndroidApp, duration: Duration) {
    let millis = JValue::Long(duration.as_millis() as i64);
    log_failure(with_activity(android, |env, activity| {
        env.call_method(activity, jni_str!("vibrate"), jni_sig!("(J)V"), &[millis]).map(drop)
    }));
}

pub fn has_vibrator(android: &AndroidApp) -> bool {
    let ask = with_activity(android, |env, activity| {
        env.call_method(activity, jni_str!("hasVibrator"), jni_sig!("()Z"), &[])?.z()
    });
    log_failure(ask)
}

pub fn provide(android: &AndroidApp, needs: Needs) {
    let flags = [needs.whole_screen, needs.edge_swipes, needs.stays_awake].map(JValue::Bool);
    log_failure(with_activity(android, |env, activity| {
        env.call_method(activity, jni_str!("provide"), jni_sig!("(ZZZ)V"), &flags).map(drop)
    }));
}

pub fn show_licences(android: &AndroidApp) {
    log_failure(with_activity(android, |env, activity| {
        env.call_method(activity, jni_str!("showLicences"), jni_sig!("()V"), &[]).map(drop)
    }));
}

pub fn export_file(android: &AndroidApp, suggested_name: &str) -> Result<()> {
    with_activity(android, |env, activity| {
        let name = env.new_string(suggested_name)?;
        let name = JValue::Object(&name);
        env.call_method(
            activity,
            jni_str!("exportFile"),
            jni_sig!("(Ljava/lang/String;)V"),
            &[name],
        )
        .map(drop)
    })
}

pub fn import_file(android: &AndroidApp, most_bytes: usize) -> Result<()> {
    let most = JValue::Long(most_bytes as i64);
    with_activity(android, |env, activity| {
        env.call_method(activity, jni_str!("importFile"), jni_sig!("(J)V"), &[most]).map(drop)
    })
}

fn with_activity<T>(
    android: &AndroidApp,
    call: impl FnOnce(&mut Env<'_>, &JObject<'_>) -> Result<T>,
) -> Result<T> {
    // SAFETY: android-activity keeps both pointers valid for as long as `android` lives.
    let machine = unsafe { JavaVM::from_raw(android.vm_as_ptr().cast()) };
    machine.attach_current_thread(|env| {
        let pointer = android.activity_as_ptr().cast();
        // SAFETY: as above; it is a global reference, and the cast does not take it over.
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&pointer)? };
        call(env, &activity)
    })
}

fn log_failure<T: Default>(result: Result<T>) -> T {
    result
        .inspect_err(|error| eprintln!("a call to MainActivity failed: {error}"))
        .unwrap_or_default()
}
