package games.tinseltraffic;

import android.annotation.SuppressLint;
import android.app.Activity;
import android.graphics.PixelFormat;
import android.graphics.Rect;
import android.os.Build;
import android.util.Log;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewConfiguration;
import android.view.WindowManager.LayoutParams;
import java.util.Collections;

/**
 * A clear window over the game that reports each finger and the wheel. Slint would release the first finger
 * when a second lands, and panics at a wheel. It must be a window, since a NativeActivity's own hands every
 * touch straight to Slint. After any failure it stays away, and Slint's pointer is what is left.
 */
@SuppressLint({"ViewConstructor", "ClickableViewAccessibility"})
final class FingerCatcher extends View {
    private final Activity activity;
    private boolean isCovering;
    private boolean hasFailed;
    private boolean hidesBars;
    private boolean takesEdges;

    FingerCatcher(Activity activity) {
        super(activity);
        this.activity = activity;
    }

    /** False if the game is no longer listening. */
    private static native boolean report(
            int action, boolean isSubject, int id, float x, float y, long uptimeMillis);

    /** The distances are in pixels. */
    private static native void reportWheel(float x, float y, float right, float down);

    void cover(boolean wholeScreen, boolean edgeSwipes) {
        hidesBars = wholeScreen;
        takesEdges = edgeSwipes;
        if (isCovering) {
            claimEdges();
            return;
        }
        if (hasFailed || activity.isDestroyed()) {
            return;
        }
        // Without the focus, so that Back still reaches the game and it is not paused. The second flag
        // puts it behind the keyboard, as it does a list of suggestions.
        int flags = LayoutParams.FLAG_NOT_FOCUSABLE | LayoutParams.FLAG_ALT_FOCUSABLE_IM
                | LayoutParams.FLAG_LAYOUT_IN_SCREEN;
        LayoutParams layout = new LayoutParams(
                LayoutParams.MATCH_PARENT, LayoutParams.MATCH_PARENT,
                LayoutParams.TYPE_APPLICATION_PANEL, flags, PixelFormat.TRANSPARENT);
        layout.softInputMode = LayoutParams.SOFT_INPUT_ADJUST_NOTHING;
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            layout.setFitInsetsTypes(0);
            layout.layoutInDisplayCutoutMode = LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
        }
        try {
            activity.getWindowManager().addView(this, layout);
            isCovering = true;
        } catch (RuntimeException error) {
            giveUp(error);
        }
    }

    @Override
    protected void onLayout(boolean hasChanged, int left, int top, int right, int bottom) {
        claimEdges();
    }

    /** Android asks the window that a swipe would land on, which is this one. */
    private void claimEdges() {
        SystemBars.hide(this, hidesBars);
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.Q) {
            Rect whole = new Rect(0, 0, getWidth(), getHeight());
            setSystemGestureExclusionRects(takesEdges ? Collections.singletonList(whole) : Collections.emptyList());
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
        int[] offset = offset();
        try {
            for (int index = 0; index < event.getPointerCount(); index++) {
                boolean isHeard = report(
                        event.getActionMasked(), index == event.getActionIndex(), event.getPointerId(index),
                        event.getX(index) + offset[0], event.getY(index) + offset[1],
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

    @Override
    public boolean onGenericMotionEvent(MotionEvent event) {
        if (event.getActionMasked() == MotionEvent.ACTION_SCROLL) {
            ViewConfiguration habits = ViewConfiguration.get(activity);
            int[] offset = offset();
            reportWheel(
                    event.getX() + offset[0], event.getY() + offset[1],
                    event.getAxisValue(MotionEvent.AXIS_HSCROLL) * habits.getScaledHorizontalScrollFactor(),
                    -event.getAxisValue(MotionEvent.AXIS_VSCROLL) * habits.getScaledVerticalScrollFactor());
        }
        return true;
    }

    /** From the game's window to this one. The system may fit the two between its bars differently. */
    private int[] offset() {
        int[] own = new int[2];
        int[] game = new int[2];
        getLocationOnScreen(own);
        activity.getWindow().getDecorView().getLocationOnScreen(game);
        return new int[] {own[0] - game[0], own[1] - game[1]};
    }

    private void giveUp(Throwable cause) {
        Log.w("TinselTraffic", "touches fall back to Slint's one pointer", cause);
        hasFailed = true;
        remove();
    }
}
