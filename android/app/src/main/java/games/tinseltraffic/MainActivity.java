package games.tinseltraffic;

import android.app.NativeActivity;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.VibrationEffect;
import android.os.Vibrator;

/** Runs the Rust library, which calls the public methods here from its own thread. */
public final class MainActivity extends NativeActivity {
    private FingerCatcher fingerCatcher;

    @Override
    protected void onCreate(Bundle savedState) {
        fingerCatcher = new FingerCatcher(this);
        super.onCreate(savedState);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
    }

    @Override
    protected void onDestroy() {
        fingerCatcher.remove();
        super.onDestroy();
    }

    public void vibrate(long millis) {
        runOnUiThread(() -> {
            Vibrator motor = getSystemService(Vibrator.class);
            if (motor != null) {
                motor.vibrate(VibrationEffect.createOneShot(millis, VibrationEffect.DEFAULT_AMPLITUDE));
            }
        });
    }

    public void catchFingers(boolean isWanted) {
        runOnUiThread(isWanted ? fingerCatcher::cover : fingerCatcher::remove);
    }
}
