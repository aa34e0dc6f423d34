# The stack, apart from its functions, roles and alarms. `clubknight package` merges it with
# what Chalice makes of app.py and .chalice/, and the sandbox builds its resources from it.
AWSTemplateFormatVersion: "2010-09-09"
Description: Clubknight

Parameters:
  MailFrom:
    Type: String
    Description: The address that mail comes from. It, or its domain, must be verified in SES.
  Operator:
    Type: String
    Description: The email address that alarms go to. Signed in, it can see /status.
  OriginSecret:
    Type: String
    NoEcho: true
    MinLength: 32
    Description: The origin-secret parameter. CloudFront sends it to prove a visitor's address.
  ProtectTable:
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
    Description: Off while the stack is first created, or a rollback could not delete the table.
  Domain:
    Type: String
    Default: ""
    Description: The site's own host name, if it has one.
  Certificate:
    Type: String
    Default: ""
    Description: The ARN of the domain's certificate, in us-east-1.
  NewsPerDay:
    Type: Number
    Default: 1000
    MinValue: 0
    Description: How many letters of news each club can send in a day. 0 turns them off.
  GuestsPerNetwork:
    Type: Number
    Default: 300
    MinValue: 0
    Description: How many people can register from one network address in 10 minutes. 0 is any number.
  StripeUrl:
    Type: String
    Default: https://api.stripe.com
    Description: Where Stripe's API is.
  UsChessUrl: {Type: String, Default: "https://ratings-api.uschess.org"}
  UsChessVersion:
    Type: String
    Default: v1
    AllowedValues: [v1, v2]
    Description: v2 needs a key, in the uschess-api-key parameter.
  LichessUrl: {Type: String, Default: "https://lichess.org"}
  ChessComUrl: {Type: String, Default: "https://api.chess.com"}
  ChessComSignInUrl: {Type: String, Default: "https://oauth.chess.com"}
  ChessComClientId:
    Type: String
    Default: ""
    Description: Offers sign-in with Chess.com. Its secret is the chesscom-client-secret parameter.

Conditions:
  IsProtected: {"Fn::Equals": [{Ref: ProtectTable}, "true"]}
  HasDomain: {"Fn::Not": [{"Fn::Equals": [{Ref: Domain}, ""]}]}

Resources:
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
        - {AttributeName: due_list, AttributeType: S}
        - {AttributeName: due_at, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      GlobalSecondaryIndexes:
        - IndexName: due
          KeySchema:
            - {AttributeName: due_list, KeyType: HASH}
            - {AttributeName: due_at, KeyType: RANGE}
          Projection: {ProjectionType: KEYS_ONLY}
      StreamSpecification: {StreamViewType: KEYS_ONLY}
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      DeletionProtectionEnabled: {"Fn::If": [IsProtected, true, false]}

  Uploads:
    Type: AWS::S3::Bucket
    Properties:
      # Named, so that the upload function's role can refer to it without a cycle.
      BucketName: {"Fn::Sub": "${AWS::StackName}-uploads-${AWS::AccountId}"}
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      CorsConfiguration:
        CorsRules:
          # The presigned form is the permission, and naming the site here would make a cycle.
          - {AllowedMethods: [POST], AllowedOrigins: ["*"]}
      LifecycleConfiguration:
        Rules:
          - {Status: Enabled, ExpirationInDays: 30}
          - {Status: Enabled, ExpirationInDays: 1, Prefix: downloads/}

  WorkQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 360
      RedrivePolicy:
        deadLetterTargetArn: {"Fn::GetAtt": [DeadLetters, Arn]}
        maxReceiveCount: 10

  # Jobs and uploads that kept failing. `clubknight redrive` tries them again.
  DeadLetters:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600

  Distribution:
    Type: AWS::CloudFront::Distribution
    Metadata:
      cfn-lint: {config: {ignore_checks: [W1030]}}  # the empty Certificate is never used
    Properties:
      DistributionConfig:
        Enabled: true
        HttpVersion: http2and3
        Aliases: {"Fn::If": [HasDomain, [{Ref: Domain}], {Ref: AWS::NoValue}]}
        ViewerCertificate:
          Fn::If:
            - HasDomain
            - AcmCertificateArn: {Ref: Certificate}
              SslSupportMethod: sni-only
              MinimumProtocolVersion: TLSv1.2_2021
            - CloudFrontDefaultCertificate: true
        Origins:
          - Id: site
            DomainName: {"Fn::Sub": "${RestAPI}.execute-api.${AWS::Region}.${AWS::URLSuffix}"}
            OriginPath: /api
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2]}
            OriginCustomHeaders:
              - {HeaderName: X-Origin-Secret, HeaderValue: {Ref: OriginSecret}}
        DefaultCacheBehavior:
          TargetOriginId: site
          ViewerProtocolPolicy: redirect-to-https
          AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
          CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad  # AWS's CachingDisabled
          OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac  # AllViewerExceptHostHeader
        CacheBehaviors:
          - PathPattern: /static/*
            TargetOriginId: site
            ViewerProtocolPolicy: redirect-to-https
            CachePolicyId: {Ref: StaticFiles}
          - PathPattern: /tournaments/*
            TargetOriginId: site
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: {Ref: PublicViews}
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
          - PathPattern: /v1/tournaments/*
            TargetOriginId: site
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: {Ref: PublicViews}
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac

  # It keeps only a reply that says `public`. Whoever is signed in has a key of their own.
  PublicViews:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: {"Fn::Sub": "${AWS::StackName}-${AWS::Region}-public-views"}
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 5
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingGzip: true
          CookiesConfig:
            CookieBehavior: whitelist
            Cookies: [__Host-clubknight-session, __Host-clubknight-notice]
          HeadersConfig: {HeaderBehavior: whitelist, Headers: [Authorization]}
          QueryStringsConfig: {QueryStringBehavior: all}

  StaticFiles:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: {"Fn::Sub": "${AWS::StackName}-${AWS::Region}-static-files"}
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 31536000
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingGzip: true
          CookiesConfig: {CookieBehavior: none}
          HeadersConfig: {HeaderBehavior: none}
          QueryStringsConfig: {QueryStringBehavior: whitelist, QueryStrings: [v]}

  SiteUrlParameter:
    Type: AWS::SSM::Parameter
    Properties:
      Name: {"Fn::Sub": "/${AWS::StackName}/site-url"}
      Type: String
      Value:
        Fn::If:
          - HasDomain
          - {"Fn::Sub": "https://${Domain}"}
          - {"Fn::Sub": "https://${Distribution.DomainName}"}

  # One group for every function, so that one search follows a correlation id through them all.
  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  # Bounces and complaints become jobs on the work queue.

  MailSettings:
    Type: AWS::SES::ConfigurationSet

  MailEvents:
    Type: AWS::SES::ConfigurationSetEventDestination
    Properties:
      ConfigurationSetName: {Ref: MailSettings}
      EventDestination:
        Enabled: true
        MatchingEventTypes: [bounce, complaint]
        EventBridgeDestination:
          EventBusArn: {"Fn::Sub": "arn:${AWS::Partition}:events:${AWS::Region}:${AWS::AccountId}:event-bus/default"}

  MailRefused:
    Type: AWS::Events::Rule
    Properties:
      EventPattern:
        source: [aws.ses]
        detail:
          mail: {tags: {"ses:configuration-set": [{Ref: MailSettings}]}}
          $or:
            - eventType: [Complaint]
            - bounce: {bounceType: [Permanent]}  # a full mailbox may be emptied
      Targets:
        - Id: work
          Arn: {"Fn::GetAtt": [WorkQueue, Arn]}
          InputTransformer:
            InputPathsMap: {to: $.detail.mail.destination, how: $.detail.eventType}
            InputTemplate: '{"kind": "mail_refused", "arguments": {"addresses": <to>, "how": "<how>"}}'

  WorkQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [{Ref: WorkQueue}]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: events.amazonaws.com}
            Action: sqs:SendMessage
            Resource: {"Fn::GetAtt": [WorkQueue, Arn]}
            Condition: {ArnEquals: {aws:SourceArn: {"Fn::GetAtt": [MailRefused, Arn]}}}

  # Merged into the resources that Chalice makes.

  StripeWebhook:
    Properties:
      FunctionUrlConfig: {AuthType: NONE}  # Stripe's signature is the credential

  RosterUpload:
    Properties:
      DeadLetterQueue: {Type: SQS, TargetArn: {"Fn::GetAtt": [DeadLetters, Arn]}}
      Events:
        Uploaded:
          Type: S3
          Properties:
            Bucket: {Ref: Uploads}
            Events: s3:ObjectCreated:*
            Filter:
              S3Key:
                Rules: [{Name: prefix, Value: uploads/}]

  Holds:
    Properties:
      Events:
        EveryMinute: {Type: Schedule, Properties: {Schedule: rate(1 minute)}}

  Outbox:
    Properties:
      Events:
        EveryMinute: {Type: Schedule, Properties: {Schedule: rate(1 minute)}}
        Posted:
          Type: DynamoDB
          Properties:
            Stream: {"Fn::GetAtt": [Table, StreamArn]}
            StartingPosition: TRIM_HORIZON
            BatchSize: 25
            MaximumRetryAttempts: 1  # the schedule picks up whatever is dropped
            FilterCriteria:
              Filters:
                - Pattern: '{"eventName": ["INSERT"], "dynamodb": {"Keys": {"pk": {"S": [{"prefix": "OUTBOX#"}]}}}}'

  Daily:
    Properties:
      Events:
        EveryDay: {Type: Schedule, Properties: {Schedule: "cron(0 13 * * ? *)"}}  # morning in America

  Work:
    Properties:
      Events:
        Queued:
          Type: SQS
          Properties:
            Queue: {"Fn::GetAtt": [WorkQueue, Arn]}
            BatchSize: 5
            FunctionResponseTypes: [ReportBatchItemFailures]
        # Apart from the outbox's, so that a round's mail never holds up its results.
        Changed:
          Type: DynamoDB
          Properties:
            Stream: {"Fn::GetAtt": [Table, StreamArn]}
            StartingPosition: TRIM_HORIZON
            BatchSize: 1000
            MaximumRetryAttempts: 10
            FilterCriteria:
              Filters:
                - Pattern: '{"eventName": ["INSERT", "MODIFY"], "dynamodb": {"Keys": {"pk": {"S": [{"prefix": "ENTRIES-OF#"}, {"prefix": "RESULTS-OF#"}, {"prefix": "PRIZES-OF#"}, {"prefix": "NOTICE-OF#"}, {"prefix": "DESK-OF#"}, {"prefix": "SCORERS-OF#"}]}}}}'
                - Pattern: '{"eventName": ["MODIFY"], "dynamodb": {"Keys": {"pk": {"S": [{"prefix": "TOURNAMENT#"}]}, "sk": {"S": ["DETAILS"]}}}}'

Globals:
  Function:
    LoggingConfig: {LogGroup: {Ref: Logs}}
    Environment:
      Variables:
        CLUBKNIGHT_TABLE: {Ref: Table}
        CLUBKNIGHT_BUCKET: {"Fn::Sub": "${AWS::StackName}-uploads-${AWS::AccountId}"}
        CLUBKNIGHT_QUEUE_URL: {Ref: WorkQueue}
        CLUBKNIGHT_MAIL_FROM: {Ref: MailFrom}
        CLUBKNIGHT_OPERATOR: {Ref: Operator}
        CLUBKNIGHT_MAIL_SETTINGS: {Ref: MailSettings}
        CLUBKNIGHT_NEWS_PER_DAY: {Ref: NewsPerDay}
        CLUBKNIGHT_GUESTS_PER_NETWORK: {Ref: GuestsPerNetwork}
        CLUBKNIGHT_PARAMETER_PATH: {"Fn::Sub": "/${AWS::StackName}"}
        CLUBKNIGHT_STRIPE_URL: {Ref: StripeUrl}
        CLUBKNIGHT_USCHESS_URL: {Ref: UsChessUrl}
        CLUBKNIGHT_USCHESS_VERSION: {Ref: UsChessVersion}
        CLUBKNIGHT_LICHESS_URL: {Ref: LichessUrl}
        CLUBKNIGHT_CHESSCOM_URL: {Ref: ChessComUrl}
        CLUBKNIGHT_CHESSCOM_SIGN_IN_URL: {Ref: ChessComSignInUrl}
        CLUBKNIGHT_CHESSCOM_CLIENT_ID: {Ref: ChessComClientId}
        PYDANTIC_DISABLE_PLUGINS: "1"  # or it reads every package's metadata at a cold start
        POWERTOOLS_METRICS_NAMESPACE: {Ref: AWS::StackName}

Outputs:
  SiteUrl:
    Value: {"Fn::GetAtt": [SiteUrlParameter, Value]}
  StripeWebhookUrl:
    Value: {"Fn::GetAtt": [StripeWebhookUrl, FunctionUrl]}
  DistributionDomain:
    Value: {"Fn::GetAtt": [Distribution, DomainName]}
