#pragma once

#include "core/tools/commands/Child.h"

#include <QSocketNotifier>

#include <memory>

namespace wheelhouse {

struct Program
{
    QStringList arguments; ///< The first is a name in the environment's PATH, or a path from `folder`.
    Environment environment;
    QString folder; ///< Where it runs. Empty for our own working folder.
};

/// A child whose three streams are kept apart and never block us. Its processes die with this object.
class PipedChild : public QObject
{
    Q_OBJECT

public:
    /// Silences and kills it at once, and deletes it later, so that it can be dropped from its own signals.
    struct Ender
    {
        void operator()(PipedChild *child) const;
    };
    using Handle = std::unique_ptr<PipedChild, Ender>;

    static Result<Handle> start(const Program &program);

    void write(const QByteArray &bytes);
    /// Takes effect once all that was written has gone out.
    void closeInput();
    qsizetype unsentSize() const { return m_unsent.size(); }

signals:
    void printed(const QByteArray &bytes);
    void printedError(const QByteArray &bytes);
    /// Comes after all that it printed.
    void exited(int code);

private:
    using Signal = void (PipedChild::*)(const QByteArray &);

    PipedChild(Child child, DescriptorPair errors);

    bool readFrom(QSocketNotifier &stream, Signal signal);
    void sendMore();
    void noteExit();
    void stopWatching();

    std::optional<Child> m_child;
    DescriptorPair m_errorPipe;
    QSocketNotifier m_output;
    QSocketNotifier m_errors;
    QSocketNotifier m_input;
    QSocketNotifier m_exit;
    QByteArray m_unsent;
    bool m_closesInput = false;
};

} // namespace wheelhouse
