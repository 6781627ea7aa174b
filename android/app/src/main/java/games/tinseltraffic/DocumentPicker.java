package games.tinseltraffic;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ContentResolver;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.util.Log;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Copies between a document that the player picks and a file of the app's own, which the game
 * writes before an export and reads after an import. It needs no permission.
 */
final class DocumentPicker {
    private static final String TRANSFER_FILE = "transfer.json";
    private static final int EXPORTED = 0;
    private static final int CANCELLED = 1;
    private static final int FAILED = 2;
    private static final int IMPORTED = 3;
    private static final int EXPORT_REQUEST = 1;
    private static final int IMPORT_REQUEST = 2;
    private static final String MOST_BYTES = "mostBytes";

    private final Activity activity;
    private long mostBytes;

    /** Android may end the process while the picker is open, and hand the result to the next. */
    DocumentPicker(Activity activity, Bundle savedState) {
        this.activity = activity;
        mostBytes = savedState == null ? 0 : savedState.getLong(MOST_BYTES);
    }

    void saveState(Bundle state) {
        state.putLong(MOST_BYTES, mostBytes);
    }

    /** False if the game is no longer listening. */
    private static native boolean report(int outcome);

    void startExport(String suggestedName) {
        Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("application/json");
        start(intent.putExtra(Intent.EXTRA_TITLE, suggestedName), EXPORT_REQUEST);
    }

    void startImport(long mostBytes) {
        this.mostBytes = mostBytes;
        // Any type, since mail and chat apps give a JSON file all sorts.
        start(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), IMPORT_REQUEST);
    }

    private void start(Intent intent, int request) {
        try {
            activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException error) {
            report(FAILED);
        }
    }

    void finish(int request, int result, Intent data) {
        Uri document = result == Activity.RESULT_OK && data != null ? data.getData() : null;
        if (document == null) {
            report(CANCELLED);
        } else {
            // The document may have to come from the network.
            new Thread(() -> report(transfer(document, request == EXPORT_REQUEST))).start();
        }
    }

    private int transfer(Uri document, boolean isExport) {
        ContentResolver resolver = activity.getContentResolver();
        File own = new File(activity.getFilesDir(), TRANSFER_FILE);
        try (InputStream from = isExport ? new FileInputStream(own) : resolver.openInputStream(document);
                OutputStream to = isExport ? resolver.openOutputStream(document, "wt") : new FileOutputStream(own)) {
            byte[] buffer = new byte[16384];
            long left = isExport ? Long.MAX_VALUE : mostBytes;
            for (int count; left > 0 && (count = from.read(buffer)) != -1; left -= count) {
                to.write(buffer, 0, count);
            }
            return isExport ? EXPORTED : IMPORTED;
        } catch (IOException | RuntimeException error) {
            Log.w("DocumentPicker", error);
            return FAILED;
        }
    }
}
