package org.perceptron4j.core.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Keeps every item of a numbered series until a budget is spent, then every second, every fourth, and so on. */
public final class Thinned<T> {
    private record Entry<T>(long number, T item, long cost) {}

    private final List<Entry<T>> entries = new ArrayList<>();
    private final long budget;
    private long spent;
    private long stride = 1;

    public Thinned(long budget) {
        this.budget = budget;
    }

    /** Numbers count from 1, and the first is always kept. */
    public boolean wants(long number) {
        return ((number - 1) & (stride - 1)) == 0;
    }

    public void add(long number, T item, long cost) {
        entries.add(new Entry<>(number, item, cost));
        spent += cost;
        while (spent > budget && entries.size() > 1) {
            stride *= 2;
            entries.removeIf(entry -> !wants(entry.number()));
            spent = entries.stream().mapToLong(Entry::cost).sum();
        }
    }

    /** Looks only at the last few items, and drops the first that meets the condition and all after it. */
    public void dropFrom(Predicate<T> condition, int lastFew) {
        IntStream.range(Math.max(0, entries.size() - lastFew), entries.size())
                .filter(i -> condition.test(entries.get(i).item()))
                .findFirst()
                .ifPresent(first -> entries.subList(first, entries.size()).clear());
    }

    public boolean isComplete() {
        return stride == 1;
    }

    public List<T> items() {
        return entries.stream().map(Entry::item).toList();
    }
}
