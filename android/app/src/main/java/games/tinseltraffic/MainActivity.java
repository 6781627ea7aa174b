package games.tinseltraffic;

import android.app.NativeActivity;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.VibrationEffect;
import android.os.Vibrator;

/** Runs the Rust library, which calls the public methods here from its own thread. */
public final class MainActivity extends NativeActivity {
    private FingerCatcher fingerCatcher;
    private DocumentPicker documentPicker;

    @Override
    protected void onCreate(Bundle savedState) {
        fingerCatcher = new FingerCatcher(this);
        documentPicker = new DocumentPicker(this, savedState);
        super.onCreate(savedState);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
    }

    @Override
    protected void onSaveInstanceState(Bundle state) {
        super.onSaveInstanceState(state);
        documentPicker.saveState(state);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        super.onActivityResult(request, result, data);
        documentPicker.finish(request, result, data);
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

    public void exportFile(String suggestedName) {
        runOnUiThread(() -> documentPicker.startExport(suggestedName));
    }

    public void importFile(long mostBytes) {
        runOnUiThread(() -> documentPicker.startImport(mostBytes));
    }
}
