package games.tinseltraffic;

import android.os.Build;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowInsetsController;

/** Sticky immersive mode. Without it, Android lets a window keep only 200 dp of each edge from the Back gesture. */
final class SystemBars {
    private static final int STICKY = View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
            | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_FULLSCREEN;

    private SystemBars() {}

    /** For the window that the view is in. */
    static void hide(View view, boolean isHidden) {
        if (Build.VERSION.SDK_INT < Build.VERSION_CODES.R) {
            view.setSystemUiVisibility(view.getSystemUiVisibility() & ~STICKY | (isHidden ? STICKY : 0));
            return;
        }
        WindowInsetsController controller = view.getWindowInsetsController();
        if (controller == null) {
            return;
        }
        controller.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
        if (isHidden) {
            controller.hide(WindowInsets.Type.systemBars());
        } else {
            controller.show(WindowInsets.Type.systemBars());
        }
    }
}
