package org.perceptron4j.plot.internal.chart;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** A window that paints the latest picture given to it, at whatever size it has. */
public final class Window {
    /** Paints a picture at a size. */
    @FunctionalInterface
    public interface Picture {
        void paint(Graphics2D g, int width, int height);
    }

    private volatile Picture picture;
    private volatile @Nullable JFrame frame;

    public Window(String title, Dimension size, Picture first) {
        requireDisplay();
        picture = first;
        SwingUtilities.invokeLater(() -> {
            var panel = new JPanel() {
                @Override
                protected void paintComponent(Graphics g) {
                    picture.paint((Graphics2D) g, getWidth(), getHeight());
                }
            };
            panel.setPreferredSize(size);
            var opened = new JFrame(title);
            opened.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
            opened.setMinimumSize(new Dimension(400, 300));
            opened.add(panel);
            opened.pack();
            opened.setVisible(true);
            frame = opened;
        });
    }

    public static void requireDisplay() {
        if (GraphicsEnvironment.isHeadless()) {
            throw new IllegalStateException(
                    "There is no display to open a window on; save the figure or animation to a file instead");
        }
    }

    /** Swing drops the pictures that come faster than it can paint. */
    public void show(Picture next) {
        picture = next;
        JFrame opened = frame;
        if (opened != null) {
            opened.repaint();
        }
    }

    public boolean wasClosed() {
        JFrame opened = frame;
        return opened != null && !opened.isDisplayable();
    }
}
