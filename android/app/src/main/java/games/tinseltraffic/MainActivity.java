package games.tinseltraffic;

import android.app.NativeActivity;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.VibrationEffect;
import android.os.Vibrator;
import android.view.WindowManager.LayoutParams;

/** Runs the Rust library, which calls the public methods here from its own thread. */
public final class MainActivity extends NativeActivity {
    static {
        // NativeActivity opens the library in a way that leaves the other classes' native methods unbound.
        System.loadLibrary("tinsel_traffic_android");
    }

    private FingerCatcher fingerCatcher;
    private DocumentPicker documentPicker;
    private AudioFocus audioFocus;

    @Override
    protected void onCreate(Bundle savedState) {
        fingerCatcher = new FingerCatcher(this);
        documentPicker = new DocumentPicker(this, savedState);
        audioFocus = new AudioFocus(this);
        super.onCreate(savedState);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
    }

    @Override
    protected void onResume() {
        super.onResume();
        audioFocus.resume();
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
        audioFocus.release();
        super.onDestroy();
    }

    /** As given to `am start --el seed N`, or negative. */
    public long seed() {
        return getIntent().getLongExtra("seed", -1);
    }

    public boolean hasVibrator() {
        Vibrator motor = getSystemService(Vibrator.class);
        return motor != null && motor.hasVibrator();
    }

    public void vibrate(long millis) {
        getSystemService(Vibrator.class).vibrate(VibrationEffect.createOneShot(millis, VibrationEffect.DEFAULT_AMPLITUDE));
    }

    public void provide(boolean wholeScreen, boolean edgeSwipes, boolean staysAwake) {
        // Posted to the view, which holds it back until there is a window for the catcher to lie over.
        runOnUiThread(() -> getWindow().getDecorView().post(() -> {
            getWindow().setFlags(staysAwake ? LayoutParams.FLAG_KEEP_SCREEN_ON : 0, LayoutParams.FLAG_KEEP_SCREEN_ON);
            SystemBars.hide(getWindow().getDecorView(), wholeScreen);
            fingerCatcher.cover(wholeScreen, edgeSwipes);
        }));
    }

    public void exportFile(String suggestedName) {
        runOnUiThread(() -> documentPicker.startExport(suggestedName));
    }

    public void importFile(long mostBytes) {
        runOnUiThread(() -> documentPicker.startImport(mostBytes));
    }

    public void showLicences() {
        runOnUiThread(() -> Licences.show(this));
    }
}
