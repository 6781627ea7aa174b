package games.tinseltraffic;

import android.annotation.SuppressLint;
import android.app.Activity;
import android.graphics.PixelFormat;
import android.util.Log;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowManager.LayoutParams;

/**
 * A clear window over the game that reports each finger, which Slint would fold into one pointer.
 * It must be a window, since a NativeActivity's own hands every touch straight to Slint. After any
 * failure it stays away, and Slint's pointer is what is left.
 */
@SuppressLint({"ViewConstructor", "ClickableViewAccessibility"})
final class FingerCatcher extends View {
    private final Activity activity;
    private boolean isCovering;
    private boolean hasFailed;

    FingerCatcher(Activity activity) {
        super(activity);
        this.activity = activity;
    }

    /** False if the game is no longer listening. */
    private static native boolean report(
            int action, boolean isSubject, int id, float x, float y, long uptimeMillis);

    void cover() {
        if (isCovering || hasFailed || activity.isDestroyed()) {
            return;
        }
        // Without the focus, so that Back still reaches the game and it is not paused.
        int flags = LayoutParams.FLAG_NOT_FOCUSABLE | LayoutParams.FLAG_LAYOUT_IN_SCREEN;
        LayoutParams layout = new LayoutParams(
                LayoutParams.MATCH_PARENT, LayoutParams.MATCH_PARENT,
                LayoutParams.TYPE_APPLICATION_PANEL, flags, PixelFormat.TRANSPARENT);
        try {
            // NativeActivity opens the library in a way that leaves `report` unbound.
            System.loadLibrary("tinsel_traffic_android");
            activity.getWindowManager().addView(this, layout);
            isCovering = true;
        } catch (RuntimeException | LinkageError error) {
            giveUp(error);
        }
    }

    void remove() {
        if (isCovering) {
            isCovering = false;
            activity.getWindowManager().removeView(this);
        }
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        // The system may fit the two windows between its bars differently.
        int[] own = new int[2];
        int[] game = new int[2];
        getLocationOnScreen(own);
        activity.getWindow().getDecorView().getLocationOnScreen(game);
        try {
            for (int index = 0; index < event.getPointerCount(); index++) {
                boolean isHeard = report(
                        event.getActionMasked(), index == event.getActionIndex(), event.getPointerId(index),
                        event.getX(index) + own[0] - game[0], event.getY(index) + own[1] - game[1],
                        event.getEventTime());
                if (!isHeard) {
                    throw new IllegalStateException("the game has no event loop");
                }
            }
        } catch (RuntimeException | LinkageError error) {
            giveUp(error);
        }
        return true;
    }

    private void giveUp(Throwable cause) {
        Log.w("TinselTraffic", "Battle falls back to one finger at a time", cause);
        hasFailed = true;
        remove();
    }
}
