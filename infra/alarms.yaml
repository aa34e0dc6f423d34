# More of the stack's resources. Each alarm emails the operator; docs/operating.md says what to do.

Alerts:
  Type: AWS::SNS::Topic

AlertsByEmail:
  Type: AWS::SNS::Subscription
  Properties: {TopicArn: {Ref: Alerts}, Protocol: email, Endpoint: {Ref: Operator}}

# The site and the queue's jobs catch their own errors, so Lambda does not count them. The log
# has those, and also what Lambda itself says of a crash or a timeout.
LoggedErrors:
  Type: AWS::Logs::MetricFilter
  Properties:
    LogGroupName: {Ref: Logs}
    FilterPattern: '?ERROR ?"Status: timeout" ?"Status: error" ?"Task timed out"'
    MetricTransformations:
      - {MetricNamespace: {Ref: AWS::StackName}, MetricName: Errors, MetricValue: "1"}

ErrorsAlarm:
  Type: AWS::CloudWatch::Alarm
  Properties:
    <<: &alarm
      AlarmActions: [{Ref: Alerts}]
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
    AlarmDescription: A function failed. Search the log group for ERROR.
    Namespace: {Ref: AWS::StackName}
    MetricName: Errors
    Threshold: 1

# Also what never reaches the log, such as a request that Lambda had no room for.
SiteErrorsAlarm:
  Type: AWS::CloudWatch::Alarm
  Properties:
    <<: *alarm
    AlarmDescription: Visitors are getting server errors, or being told that the site is busy.
    Namespace: AWS/ApiGateway
    MetricName: 5XXError
    Dimensions: [{Name: ApiName, Value: {Ref: AWS::StackName}}]
    Statistic: Sum
    Threshold: 5

UnsentMailAlarm:
  Type: AWS::CloudWatch::Alarm
  Properties:
    <<: *alarm
    AlarmDescription: A message has been in the outbox for 15 minutes. Check the SES quota and sender.
    Namespace: {Ref: AWS::StackName}
    MetricName: OldestUnsentMinutes
    Dimensions: [{Name: service, Value: clubknight}]
    Threshold: 15

OverdueHoldsAlarm:
  Type: AWS::CloudWatch::Alarm
  Properties:
    <<: *alarm
    AlarmDescription: A seat is still held 15 minutes after its hold lapsed. Check the Stripe key.
    Namespace: {Ref: AWS::StackName}
    MetricName: OverdueHoldMinutes
    Dimensions: [{Name: service, Value: clubknight}]
    Threshold: 15

DeadLettersAlarm:
  Type: AWS::CloudWatch::Alarm
  Properties:
    <<: *alarm
    AlarmDescription: A job or an upload kept failing. Fix the cause, then run clubknight redrive.
    Namespace: AWS/SQS
    MetricName: ApproximateNumberOfMessagesVisible
    Dimensions: [{Name: QueueName, Value: {"Fn::GetAtt": [DeadLetters, QueueName]}}]
    Threshold: 1
