interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: The
      clown Bobo and the ticket seller Mr Lund have both worked at one tiny circus
      every day for years. Each is seen there daily, but they have never been seen
      at the same moment, and they have no quarrel. Why?\nChoices: 0 = They avoid
      each other after an old row.; 1 = Bobo left before Mr Lund was hired.; 2 = Mr
      Lund is Bobo without the make-up.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The puzzle states that Bobo and Mr. Lund have
        never been seen at the same moment, and they have no quarrel. The options
        provided suggest various reasons, but none of them directly explain why they
        have never been seen together. The first option suggests they avoided each
        other after a quarrel, but the puzzle does not mention any prior conflict.
        The second option suggests Mr. Lund is Bobo without makeup, but this does
        not explain why they have never been seen together. The third option, \"None
        of above,\" is the correct choice because none of the provided options provide
        a valid explanation for why Bobo and Mr. Lund have never been seen at the
        same moment."}}],"created":1798276893,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":145,"prompt_tokens":538,"total_tokens":683,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-T8ROIOduxifpJhpK4GjrVr4uevenlnyc","timings":{"cache_n":433,"prompt_n":105,"prompt_ms":4218.14,"prompt_per_token_ms":40.172761904761906,"prompt_per_second":24.892488158287772,"predicted_n":145,"predicted_ms":47686.346,"predicted_per_token_ms":331.15518055555555,"predicted_per_second":3.019732314990123}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 88a35c0ccc9ec39e699a5156fee3908d4d978212c1fd2c936be4bb64f9358601
  repeat: 0
version: 1
