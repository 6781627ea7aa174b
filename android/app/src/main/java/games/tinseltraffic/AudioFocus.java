package games.tinseltraffic;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.media.AudioAttributes;
import android.media.AudioDeviceCallback;
import android.media.AudioDeviceInfo;
import android.media.AudioFocusRequest;
import android.media.AudioManager;

/** Leaves a player's own music alone, and silences the game for a call and when headphones come out. */
final class AudioFocus {
    private static final int EVERYTHING = 0;
    private static final int EFFECTS_ONLY = 1;
    private static final int NOTHING = 2;

    private final Context context;
    private final AudioManager manager;
    private final AudioFocusRequest request;
    private int focus = AudioManager.AUDIOFOCUS_LOSS;
    /** Until something is plugged in, or the player comes back to the app. */
    private boolean isUnplugged;

    private final BroadcastReceiver unplugging = new BroadcastReceiver() {
        @Override
        public void onReceive(Context from, Intent intent) {
            isUnplugged = true;
            tell();
        }
    };
    private final AudioDeviceCallback plugging = new AudioDeviceCallback() {
        @Override
        public void onAudioDevicesAdded(AudioDeviceInfo[] devices) {
            isUnplugged = false;
            tell();
        }
    };

    AudioFocus(Context context) {
        this.context = context;
        manager = context.getSystemService(AudioManager.class);
        request = new AudioFocusRequest.Builder(AudioManager.AUDIOFOCUS_GAIN)
                .setAudioAttributes(new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
                .setAcceptsDelayedFocusGain(true)
                .setOnAudioFocusChangeListener(change -> {
                    focus = change;
                    tell();
                })
                .build();
        // A broadcast of the system's own, so it needs no flag to say whether it is exported.
        context.registerReceiver(unplugging, new IntentFilter(AudioManager.ACTION_AUDIO_BECOMING_NOISY));
        manager.registerAudioDeviceCallback(plugging, null);
    }

    private static native void report(int hearing);

    /** The focus is kept in the background, since the game's own fading stream would pass for the player's music. */
    void resume() {
        isUnplugged = false;
        if (focus == AudioManager.AUDIOFOCUS_LOSS && !manager.isMusicActive()) {
            int answer = manager.requestAudioFocus(request);
            if (answer == AudioManager.AUDIOFOCUS_REQUEST_GRANTED) {
                focus = AudioManager.AUDIOFOCUS_GAIN;
            } else if (answer == AudioManager.AUDIOFOCUS_REQUEST_DELAYED) {
                focus = AudioManager.AUDIOFOCUS_LOSS_TRANSIENT;
            }
        }
        tell();
    }

    void release() {
        manager.abandonAudioFocusRequest(request);
        manager.unregisterAudioDeviceCallback(plugging);
        context.unregisterReceiver(unplugging);
    }

    private void tell() {
        if (isUnplugged || focus == AudioManager.AUDIOFOCUS_LOSS_TRANSIENT) {
            report(NOTHING);
        } else {
            report(focus == AudioManager.AUDIOFOCUS_LOSS ? EFFECTS_ONLY : EVERYTHING);
        }
    }
}
