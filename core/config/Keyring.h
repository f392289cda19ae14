#pragma once

#include <QDeadlineTimer>
#include <QObject>

#include <functional>
#include <optional>

namespace wheelhouse {

/// The desktop's Secret Service, through libsecret's `secret-tool`. As a program of its own it
/// adds nothing to our start, needs no display, and can be left waiting on a locked keyring.
class Keyring : public QObject
{
    Q_OBJECT

public:
    /// Gets the program's output, or nothing if it failed.
    using Answer = std::function<void(const std::optional<QByteArray> &)>;

    using QObject::QObject;
    ~Keyring() override;

    /// Whether there is a session bus and the program. Only a request shows if a service answers.
    static bool mayExist();

    void store(const QString &id, const QString &secret, Answer answer);
    void lookUp(const QString &id, Answer answer);
    void clear(const QString &id);

    bool isBusy() const;
    /// Blocks until all requests are answered or the time is up.
    void waitForAnswers(QDeadlineTimer deadline);

private:
    void run(QStringList arguments, const QString &id, const QByteArray &input, Answer answer);
};

} // namespace wheelhouse
