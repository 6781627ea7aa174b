package games.tinseltraffic;

import android.app.Activity;
import android.app.AlertDialog;
import android.webkit.WebView;

/** Shows the file that scripts/build-android packs. It is too long for a TextView to lay out without a stall. */
final class Licences {
    private Licences() {}

    static void show(Activity activity) {
        WebView page = new WebView(activity);
        page.getSettings().setDefaultTextEncodingName("utf-8");
        page.loadUrl("file:///android_asset/licences.txt");
        new AlertDialog.Builder(activity)
                .setView(page)
                .setPositiveButton(android.R.string.ok, null)
                .setOnDismissListener(dialog -> page.destroy())
                .show();
    }
}
